.PHONY: stockfish

test test-tools: stockfish

stockfish:
	@PATH="$$PATH:/usr/games" command -v stockfish >/dev/null || { \
		[ "$$(id -u)" = 0 ] && sudo= || sudo=sudo; \
		$$sudo apt-get update -qq && \
		$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends stockfish; }
