"""Discord, storage and the command line: everything that the pure rules leave out."""
