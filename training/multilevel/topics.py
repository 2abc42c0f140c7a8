"""Part B of the features: the top words of each training message's likeliest LDA topic.

LDA needs long texts, so the messages set aside for it are joined into LONG_TEXTS of them, each
from messages that resemble one another. Only words come out: no LDA runs when serving.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.preprocessing import normalize

from filters.segmentation import Keys
from training.segmentation.terms import Terms, top

LONG_TEXTS = 40
TOPICS = 20
WORDS_PER_TOPIC = 50
MAX_TOPIC_VOCABULARY = 5000
ITERATIONS = 10


def topic_words(set_aside: Sequence[Keys], messages: Sequence[Keys], seed: int) -> Keys:
    """`set_aside` is in random order. With too few messages or words there are no topics."""
    terms = Terms.of(set_aside)
    if len(set_aside) < LONG_TEXTS or len(terms.keys) < WORDS_PER_TOPIC:
        return np.empty(0, np.int64)
    vocabulary = top(terms.tf_idf(), MAX_TOPIC_VOCABULARY)
    keys, counts = terms.keys[vocabulary], terms.counts[:, vocabulary]
    lda = LatentDirichletAllocation(TOPICS, max_iter=ITERATIONS, random_state=seed)
    lda.fit(_join(counts, normalize(counts * terms.idf()[vocabulary])))
    topics = lda.components_ / lda.components_.sum(axis=1, keepdims=True)

    training = Terms.of(messages)
    _, in_training, in_topics = np.intersect1d(training.keys, keys, return_indices=True)
    likelihoods = training.counts[:, in_training] @ np.log(topics[:, in_topics]).T
    likeliest = np.unique(likelihoods.argmax(axis=1))
    return np.unique([keys[top(topics[topic], WORDS_PER_TOPIC)] for topic in likeliest])


def _join(counts: csr_array, directions: csr_array) -> csr_array:
    """Add each message to the one of the first LONG_TEXTS that it is most like."""
    nearest = (directions @ directions.tocsr()[:LONG_TEXTS].T).toarray().argmax(axis=1)
    return csr_array(np.arange(LONG_TEXTS)[:, None] == nearest) @ counts
