package org.gridhall.engine.conformance.bundle;

import org.gridhall.engine.fixture.Fill;

/** Has a package to itself, so that the faulty bundle beside it is no other game's. */
public class Mistranslated extends Fill {}
