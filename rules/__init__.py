"""The games, as pure functions: state + action + dice give new state + events."""
