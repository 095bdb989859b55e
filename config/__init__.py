"""The built-in packs, settings and house numbers, as YAML."""
