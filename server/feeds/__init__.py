"""Following and polling feeds."""
