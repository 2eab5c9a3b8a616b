"""The SSH arcade: the way in, identities, the lobby and the limits."""
