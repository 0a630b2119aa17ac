"""League nights and pub nights: their draws and results, menus and serial requests."""
