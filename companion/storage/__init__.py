"""What is kept on disk between evenings."""
