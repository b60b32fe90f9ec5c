"""Other people's gamebooks, from their files to our rulebooks."""
