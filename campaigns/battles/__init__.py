"""Battle reports: filling in a draft, previewing it, applying it and correcting it."""
