"""What each seat may know and do."""
