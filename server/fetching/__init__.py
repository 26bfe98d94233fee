"""Every request that the server makes to another machine."""
