"""L’Art de la Guerre."""
