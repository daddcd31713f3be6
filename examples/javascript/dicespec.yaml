cmd: node engine.js
