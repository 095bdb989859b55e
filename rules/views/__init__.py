"""What a viewer may see. Rendering receives these and never the state, so it cannot leak."""
