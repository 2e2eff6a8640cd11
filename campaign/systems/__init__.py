"""The systems that battles are fought with."""
