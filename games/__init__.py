"""The rules of Hearts and TAHEET: immutable states and pure functions, with no clock or I/O."""
