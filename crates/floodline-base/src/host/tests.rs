use super::*;

#[test]
fn several_workers_agree_with_a_plain_scan() {
    struct Threads;
    impl Host for Threads {
        fn now(&self) -> Duration {
            Duration::ZERO
        }

        fn workers(&self) -> usize {
            4
        }

        fn run_together(&self, count: usize, work: &(dyn Fn() + Sync)) {
            std::thread::scope(|scope| (0..count).for_each(|_| _ = scope.spawn(work)));
        }
    }
    for (count, divisor) in itertools::iproduct!(0..60, 1..12) {
        let test = |index: usize| (index + 5).is_multiple_of(divisor).then_some(2 * index);
        assert_eq!(
            (&Threads as &dyn Host).first_match(count, test),
            (0..count).find_map(|index| Some((index, test(index)?)))
        );
    }
}
