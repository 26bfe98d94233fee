"""What server and clients agree on. Import the one module you need: each costs start-up time."""
