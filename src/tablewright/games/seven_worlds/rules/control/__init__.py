"""What only Control does: the queue, corrections, inventions, people and the ending."""
