"""HTTP routes, and what every request and reply goes through."""
