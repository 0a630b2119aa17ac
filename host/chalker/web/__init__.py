"""`chalker serve`: the web server, and its pages for a television and a phone."""
