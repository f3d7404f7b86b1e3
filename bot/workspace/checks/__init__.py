"""Finding what is wrong with files that can be read: faults, which stop a workspace, and warnings, which do not.

`settings` and `dialogue` find the faults, as a workspace loads. `warnings` and `wording_warnings` find the rest.
"""
