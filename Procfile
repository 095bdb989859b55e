worker: python -m bot run --require-storage
