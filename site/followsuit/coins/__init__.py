"""Play money: the ledger, the grants that fill it and the stakes of Ranked rooms."""
