"""The search of queens.txt as a textbook writes it. It prints what `backtrail search` prints."""


def main(n: int) -> None:
    x = [0] * (n + 1)
    tries = backtracks = solutions = 0

    def search(k: int) -> None:
        nonlocal tries, backtracks, solutions
        for value in range(1, n + 1):
            tries += 1
            for i in range(1, k):
                if x[i] == value or abs(x[i] - value) == k - i:
                    break
            else:
                x[k] = value
                if k < n:
                    search(k + 1)
                    backtracks += 1
                else:
                    solutions += 1
                    print(*x[1:])

    search(1)
    print(f"tries {tries}, backtracks {backtracks}, solutions {solutions}")


if __name__ == "__main__":
    main(11)
