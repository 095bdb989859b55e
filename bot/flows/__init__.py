"""Work that takes more than one action or view, shared by commands and controls."""
