"""What a viewer may see. Rendering receives these and never the state, so it cannot leak."""

MENU = 25  # the most choices that Discord shows at once
