"""The framed parts that several main screens share."""
