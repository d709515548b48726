"""XLSX, ODS and CSV files: reading them as people save them, and a scenario's tables in them."""
