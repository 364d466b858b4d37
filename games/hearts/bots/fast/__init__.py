"""The compiled half of Challenge. Importing anything in here imports numba, which is slow.

numba's cache notices a change only in the file of the cached function. After editing a module
that search.py imports, delete this folder's __pycache__.
"""
