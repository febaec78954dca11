"""The cove at low tide. The sky's mirror image lies behind the beach, and shows where it is wet."""
