.PHONY: gnubg test-gnubg fuzz

test-tools: gnubg

gnubg:
	@PATH="$$PATH:/usr/games" command -v gnubg >/dev/null || { \
		[ "$$(id -u)" = 0 ] && sudo= || sudo=sudo; \
		$$sudo apt-get update -qq && \
		$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends gnubg; }

test-gnubg: install gnubg ## Have GNU Backgammon read the match files that we write
	$(BIN)/pytest -m slow tests/records/test_gnubg.py

fuzz: install ## Fuzz every parser and reader for 10 seconds each (Linux on x86-64)
	$(SYNC) --group fuzz
	$(BIN)/python -m tests.fuzz $(ARGS)
