"""What each seat may know, with what it may do about it."""
