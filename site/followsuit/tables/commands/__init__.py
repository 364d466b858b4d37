"""The only writers of tables. Each command is one transaction that begins by locking its table.

Nobody is told of a change until it has been committed.
"""
