while True:
    if input("Roll or hold? ") not in ("r", "h"):
        print("Type r or h.")
