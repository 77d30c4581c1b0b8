"""What both ends use: the protocol, the invitation, and merging two versions of a sheet."""
