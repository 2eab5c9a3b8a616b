"""Five real-time arcade games for the terminal."""
