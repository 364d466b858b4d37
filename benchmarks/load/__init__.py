"""Many tables at once, over real sockets, beside the least that Channels could cost."""
