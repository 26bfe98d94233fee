"""One module of routes for each subject. They only connect: the logic lives below."""
