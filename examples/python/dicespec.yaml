python: bank_it.py:BankIt
