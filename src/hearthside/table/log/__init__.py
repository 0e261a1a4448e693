"""The stored records."""
