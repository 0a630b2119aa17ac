"""Read and write a board's settings in the forms that people edit, chiefly a TOML file."""
