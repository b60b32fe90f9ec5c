"""What joins one moment of a haunting to the next: memories, meetings, deductions and words said at a crisis."""
