"""Whether an article is the same as another, a version of it, or a different one."""
