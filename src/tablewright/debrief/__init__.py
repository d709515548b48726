"""What really happened, as one HTML file."""
