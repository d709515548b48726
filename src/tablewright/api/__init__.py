"""The public Python API, which is imported from `tablewright` itself."""
