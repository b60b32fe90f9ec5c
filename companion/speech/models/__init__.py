"""Lists, downloads and stores the weights of the models."""
