"""The party, the foes and the clocks, as the GM's dashboard and the watch screen list them."""
