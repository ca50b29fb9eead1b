"""Cancels transposes and reshapes through the ops between them. It keeps every bit."""
