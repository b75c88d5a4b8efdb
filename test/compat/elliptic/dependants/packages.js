'use strict';

// The surveyed packages. A name that ends in a major version is an alias, so that several can share one project.
exports.VERSIONS = {
  '@cityofzion/neon-core': '5.5.1',
  '@cosmjs/crypto': '0.32.4',
  '@ethersproject/signing-key': '5.8.0',
  '@ethersproject/wallet': '5.8.0',
  '@hashgraph/cryptography': '1.4.8',
  '@nervosnetwork/ckb-sdk-utils': '0.109.5',
  '@starkware-industries/starkware-crypto-utils': '0.2.1',
  '@taquito/signer': '20.1.2',
  '@toruslabs/eccrypto': '6.2.0',
  '@toruslabs/starkware-crypto': '3.1.0',
  '@walletconnect/utils': '2.17.5',
  '@zilliqa-js/crypto': '3.5.0',
  bip32: '2.0.6',
  'bitcoinjs-lib': '5.2.1',
  'bitcoinjs-message': '2.2.0',
  'bitcore-lib': '8.25.47',
  'bitcore-lib-10': 'npm:bitcore-lib@10.10.7',
  'bitcore-lib-cash': '8.25.47',
  'browserify-sign': '4.2.6',
  bsv: '1.5.6',
  'cose-js': '0.9.0',
  'create-ecdh': '4.0.5',
  'did-jwt': '5.12.4',
  eccrypto: '1.1.6',
  elliptic: '6.6.1',
  eosjs: '22.1.0',
  'eth-lib': '0.2.8',
  'ethereum-cryptography': '0.1.3',
  'ethereumjs-util': '6.2.1',
  'ethereumjs-wallet': '1.0.2',
  'ethers-4': 'npm:ethers@4.0.49',
  'fabric-common': '2.2.20',
  hdkey: '2.1.0',
  'js-crypto-ec': '1.0.7',
  jsontokens: '3.0.0',
  'jwk-to-pem': '2.0.7',
  'key-encoder': '2.0.3',
  'ripple-keypairs': '1.3.1',
  secp256k1: '5.0.2',
  'secp256k1-3': 'npm:secp256k1@3.8.1',
  'secp256k1-4': 'npm:secp256k1@4.0.5',
  'sm.js': '0.1.7',
  starknet: '4.22.0',
  'tiny-secp256k1': '1.1.7',
  tronweb: '4.4.0'
};

// Their own dependencies are installed as they stood on this day.
exports.DATE = '2026-12-01';

// These have elliptic's code in their own files, where no override reaches it.
exports.INLINED = ['@cityofzion/neon-core', '@starkware-industries/starkware-crypto-utils'];

// So do the builds of these that a bundler picks for browsers. Each has another build, which requires elliptic.
exports.INLINED_FOR_BROWSERS = {
  '@ethersproject/signing-key': 'lib/index.js',
  '@zilliqa-js/crypto': 'dist/cjs/src/index.js',
  'ethers-4': 'index.js'
};
