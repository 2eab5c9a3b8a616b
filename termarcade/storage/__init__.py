"""What is kept on disk: boards, replays, preferences and the player's own files."""
