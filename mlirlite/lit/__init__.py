"""What a lit test says of itself: its RUN lines, its parts, and the errors that it expects."""
